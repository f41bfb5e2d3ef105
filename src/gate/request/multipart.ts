/** One part of a multipart body (RFC 7578). */
export interface Part {
  name?: string;
  /** Set for a file field, and empty where no file was chosen. */
  file?: string;
  content: string;
}

/** Undefined when the content type gives no boundary. */
export function partsOf(body: string, contentType: string): Part[] | undefined {
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(contentType)?.[1];
  if (!boundary) return undefined;
  const [, ...parts] = body.split(`--${boundary}`);
  return parts.flatMap((part) => {
    const end = part.indexOf("\r\n\r\n");
    if (end < 0) return [];
    const head = part.slice(0, end);
    return {
      name: /\bname="([^"]*)"/.exec(head)?.[1],
      file: /\bfilename="([^"]*)"/.exec(head)?.[1],
      content: part.slice(end + 4).replace(/\r\n$/, ""),
    };
  });
}
