import { Catalogue } from "./catalogue";

export default function Page() {
  return (
    <main>
      <h1>Fernhill Nursery</h1>
      <Catalogue />
    </main>
  );
}
