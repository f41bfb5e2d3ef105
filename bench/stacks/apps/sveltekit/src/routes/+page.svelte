<script>
// biome-ignore-all lint/correctness: Biome does not see what the markup uses.
import { enhance } from "$app/forms";

let { data, form } = $props();
</script>

<svelte:head><title>Muddy Paws daycare</title></svelte:head>

<main>
  <h1>Muddy Paws daycare</h1>

  <section>
    <h2>Dogs</h2>
    <form data-sveltekit-keepfocus>
      <input type="search" name="q" value={data.q} aria-label="Name or breed" placeholder="Name or breed" />
      <button type="submit">Filter</button>
    </form>
    <ul>
      {#each data.dogs as dog (dog.chip)}
        <li>
          <strong>{dog.name}</strong>
          <span class="breed">{dog.breed}</span>
          <span class="chip">{dog.chip}</span>
          <form method="POST" action="?/delete" use:enhance>
            <input type="hidden" name="chip" value={dog.chip} />
            <button type="submit" aria-label="Delete {dog.name}">✕</button>
          </form>
        </li>
      {:else}
        <li>No dogs found.</li>
      {/each}
    </ul>
  </section>

  <section>
    <h2>Joining us?</h2>
    <form method="POST" action="?/create" use:enhance>
      {#if form?.duplicate}<p class="error">We already have a dog with that microchip.</p>{/if}
      {#if form?.enrolled}<p>Welcome to the pack, {form.enrolled}!</p>{/if}
      <label>Microchip <input name="chip" value={form?.dog?.chip ?? ""} required /></label>
      <label>Pet name <input name="name" value={form?.dog?.name ?? ""} required /></label>
      <label>Breed <input name="breed" value={form?.dog?.breed ?? ""} required /></label>
      <button type="submit">Enrol</button>
    </form>
  </section>
</main>

<style>
main { display: grid; grid-template-columns: 3fr 2fr; gap: 0 3rem; max-width: 52rem; margin: auto; font-family: "Trebuchet MS", sans-serif; }
h1 { grid-column: 1 / -1; color: #c2410c; }
ul { padding: 0; }
li { display: grid; grid-template-columns: 1fr 1fr 1fr auto; margin: 0.3rem 0; padding: 0.4rem 0.8rem; border-radius: 1rem; background: #fff7ed; }
label { display: grid; margin-bottom: 0.6rem; }
.chip { color: #78716c; }
.error { color: crimson; }
</style>
