import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { ApolloProvider, useMutation, useQuery } from "@apollo/client/react";
import { useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const client = new ApolloClient({
  link: new HttpLink({ uri: "/graphql" }),
  cache: new InMemoryCache({ typePolicies: { Wine: { keyFields: ["bin"] } } }),
});

const GET_WINES = gql`
  query GetWines($search: String) {
    wines(search: $search) { bin name region }
  }
`;
const ADD_WINE = gql`
  mutation AddWine($input: WineInput!) {
    addWine(input: $input) { bin name region }
  }
`;
const REMOVE_WINE = gql`
  mutation RemoveWine($bin: ID!) {
    removeWine(bin: $bin)
  }
`;

function AddWine() {
  const form = useRef();
  const [addWine, { loading, error }] = useMutation(ADD_WINE, {
    refetchQueries: [GET_WINES],
    onCompleted: () => form.current.reset(),
  });

  function submit(event) {
    event.preventDefault();
    addWine({ variables: { input: Object.fromEntries(new FormData(form.current)) } });
  }

  return (
    <form ref={form} onSubmit={submit}>
      <h2>Stock a bin</h2>
      <label>
        Bin <input name="bin" required />
      </label>
      <label>
        Wine name <input name="name" required />
      </label>
      <label>
        Region <input name="region" required />
      </label>
      <button type="submit" disabled={loading}>
        {loading ? "Submitting..." : "Add to cellar"}
      </button>
      {error && <p className="banner">{error.message}</p>}
    </form>
  );
}

function RemoveDialog({ wine, onClose }) {
  const dialog = useRef();
  const [removeWine, { loading, error }] = useMutation(REMOVE_WINE, {
    variables: { bin: wine.bin },
    update(cache) {
      cache.evict({ id: cache.identify(wine) });
      cache.gc();
    },
    onCompleted: onClose,
  });
  useEffect(() => {
    dialog.current.showModal();
  }, []);

  return (
    <dialog ref={dialog} onClose={onClose}>
      <h2>Remove {wine.name}?</h2>
      <p>It will no longer appear on the wine list.</p>
      {error && <p className="banner">{error.message}</p>}
      <button type="button" onClick={onClose}>
        Cancel
      </button>
      <button type="button" disabled={loading} onClick={() => removeWine()}>
        Remove
      </button>
    </dialog>
  );
}

function Wines({ search, onRemove }) {
  const { loading, error, data } = useQuery(GET_WINES, { variables: { search } });
  if (loading) return <p>Loading...</p>;
  if (error) return <p className="banner">Error: {error.message}</p>;
  return (
    <table>
      <thead>
        <tr>
          <th>Bin</th>
          <th>Wine</th>
          <th>Region</th>
          <th>Actions</th>
        </tr>
      </thead>
      <tbody>
        {data.wines.map((wine) => (
          <tr key={wine.bin}>
            <td>{wine.bin}</td>
            <td>{wine.name}</td>
            <td>{wine.region}</td>
            <td>
              <button type="button" onClick={() => onRemove(wine)}>
                Remove
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cellar() {
  const [text, setText] = useState("");
  const [search, setSearch] = useState("");
  const [removing, setRemoving] = useState();
  useEffect(() => {
    const timer = setTimeout(setSearch, 300, text);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <main>
      <section>
        <h2>Wines</h2>
        <input placeholder="Search the cellar" value={text} onChange={(event) => setText(event.target.value)} />
        <Wines search={search} onRemove={setRemoving} />
      </section>
      <AddWine />
      {removing && <RemoveDialog wine={removing} onClose={() => setRemoving(undefined)} />}
    </main>
  );
}

createRoot(document.getElementById("root")).render(
  <ApolloProvider client={client}>
    <Cellar />
  </ApolloProvider>,
);
