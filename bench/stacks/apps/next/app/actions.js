"use server";

import { find, remove, save } from "../../../store.js";

export async function getPlants(query) {
  return find(query);
}

export async function createPlant(_previous, formData) {
  const plant = { sku: formData.get("sku"), name: formData.get("name"), bed: formData.get("bed") };
  if (!save(plant)) return { errors: { sku: ["A plant with this SKU already exists."] }, values: plant };
  return { message: `Added ${plant.name} to the catalogue.` };
}

export async function deletePlant(sku) {
  if (!remove(sku)) throw new Error("Plant not found");
}
