"use client";

import { useActionState, useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPlant, deletePlant, getPlants } from "./actions";

export function Catalogue() {
  const [query, setQuery] = useState("");
  const [plants, setPlants] = useState();
  const [selected, setSelected] = useState();
  const dialog = useRef();
  const load = useCallback(async () => setPlants(await getPlants(query)), [query]);

  useEffect(() => {
    const timer = setTimeout(load, query ? 300 : 0);
    return () => clearTimeout(timer);
  }, [load, query]);

  function ask(plant) {
    setSelected(plant);
    dialog.current.showModal();
  }

  async function confirmDelete() {
    await deletePlant(selected.sku);
    dialog.current.close();
    await load();
  }

  return (
    <>
      <NewPlant onCreated={load} />
      <h2>Plants</h2>
      <input placeholder="Search plants..." value={query} onChange={(event) => setQuery(event.target.value)} />
      {plants ? <PlantTable plants={plants} onDelete={ask} /> : <p>Loading...</p>}
      <dialog ref={dialog}>
        <h2>Delete {selected?.name}?</h2>
        <p>This action cannot be undone.</p>
        <button type="button" onClick={() => dialog.current.close()}>
          Cancel
        </button>
        <button type="button" onClick={confirmDelete}>
          Continue
        </button>
      </dialog>
    </>
  );
}

function PlantTable({ plants, onDelete }) {
  return (
    <table>
      <thead>
        <tr>
          <th>SKU</th>
          <th>Plant</th>
          <th>Bed</th>
          <th>Actions</th>
        </tr>
      </thead>
      <tbody>
        {plants.map((plant) => (
          <tr key={plant.sku}>
            <td>{plant.sku}</td>
            <td>{plant.name}</td>
            <td>{plant.bed}</td>
            <td>
              <button type="button" onClick={() => onDelete(plant)}>
                Delete
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NewPlant({ onCreated }) {
  const [state, formAction, pending] = useActionState(createPlant, {});
  const reload = useEffectEvent(onCreated);

  useEffect(() => {
    if (state.message) reload();
  }, [state]);

  return (
    <form action={formAction}>
      <h2>New plant</h2>
      <label>
        SKU <input name="sku" defaultValue={state.values?.sku} required />
      </label>
      <label>
        Common name <input name="name" defaultValue={state.values?.name} required />
      </label>
      <label>
        Bed <input name="bed" defaultValue={state.values?.bed} required />
      </label>
      <button type="submit" disabled={pending}>
        Add plant
      </button>
      <p aria-live="polite" className={state.errors && "error"}>
        {state.errors?.sku ?? state.message}
      </p>
    </form>
  );
}
