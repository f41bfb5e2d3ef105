import { keepPreviousData, QueryClient, QueryClientProvider, useMutation, useQuery } from "@tanstack/react-query";
import { createTRPCClient, httpBatchLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const queryClient = new QueryClient();
const client = createTRPCClient({ links: [httpBatchLink({ url: "/api/trpc" })] });
const trpc = createTRPCOptionsProxy({ client, queryClient });

function KitRoom() {
  const [term, setTerm] = useState("");
  const [toast, setToast] = useState();
  const studio = useQuery(trpc.studio.info.queryOptions());
  const gear = useQuery(trpc.gear.all.queryOptions({ term }, { placeholderData: keepPreviousData }));
  const announcing = (text) => ({
    onSuccess: () => {
      setToast({ text, variant: "default" });
      queryClient.invalidateQueries(trpc.gear.pathFilter());
    },
    onError: (error) => setToast({ text: error.message, variant: "destructive" }),
  });
  const register = useMutation(trpc.gear.register.mutationOptions(announcing("Item registered")));
  const retire = useMutation(trpc.gear.retire.mutationOptions(announcing("Item retired")));

  useEffect(() => {
    const timer = toast && setTimeout(setToast, 4000);
    return () => clearTimeout(timer);
  }, [toast]);

  function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    register.mutate(Object.fromEntries(new FormData(form)), { onSuccess: () => form.reset() });
  }

  return (
    <main>
      <h1>{studio.data?.name} kit room</h1>
      <form onSubmit={submit}>
        <input name="tag" placeholder="Asset tag" required />
        <input name="name" placeholder="Description" required />
        <input name="shelf" placeholder="Shelf" required />
        <button type="submit" disabled={register.isPending}>
          Register
        </button>
      </form>
      <h2>Equipment</h2>
      <input
        type="search"
        aria-label="Filter equipment"
        value={term}
        onChange={(event) => setTerm(event.target.value)}
      />
      {gear.isPending && <p>Loading…</p>}
      <ul className="cards">
        {gear.data?.map(({ tag, name, shelf }) => (
          <li key={tag} className="card">
            <h3>{name}</h3>
            <dl>
              <dt>Tag</dt>
              <dd>{tag}</dd>
              <dt>Shelf</dt>
              <dd>{shelf}</dd>
            </dl>
            <button type="button" disabled={retire.isPending} onClick={() => retire.mutate({ tag })}>
              Retire
            </button>
          </li>
        ))}
      </ul>
      <div role="status">{toast && <div className={`toast ${toast.variant}`}>{toast.text}</div>}</div>
    </main>
  );
}

createRoot(document.getElementById("root")).render(
  <QueryClientProvider client={queryClient}>
    <KitRoom />
  </QueryClientProvider>,
);
