import "./globals.css";

export const metadata = { title: "Fernhill Nursery" };

export default function RootLayout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
