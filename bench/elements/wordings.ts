import { field, link, page } from "../../test/local-decider/build.js";
import { NONE, type Practice } from "../../test/local-decider/practice.js";

const steps = (prefix: string, found: string, missing: string): Record<string, string> =>
  Object.fromEntries([
    ...found.split(/,\s+/).map((pair) => (prefix + pair).split(" = ")),
    ...missing.split(/,\s+/).map((words) => [prefix + words, NONE]),
  ]);

/** Model-labelled wordings that the lexicon does not know, from which the fit learns how far to trust the embedder. */
export const WORDINGS: Record<string, Practice> = {
  "an application form": {
    page: page(
      "Salary, Vehicle, Physician, Passengers, Nationality, Spouse, University, Allergies, Gender, Hobbies, Medication, Landlord, Mileage, Venue"
        .split(", ")
        .map((label) => field(label)),
    ),
    steps: steps(
      "type: ",
      `wage = Salary, income = Salary, car = Vehicle, automobile = Vehicle, doctor = Physician, travellers = Passengers,
      citizenship = Nationality, husband or wife = Spouse, college = University, allergic reactions = Allergies,
      sex = Gender, pastimes = Hobbies, medicines = Medication, drugs = Medication, miles driven = Mileage`,
      "religion, blood group, pension, shoe size, passport, lawyer, pets, bank, insurer, floor, diet, airline, fax, mortgage",
    ),
  },
  "a site's menu": {
    page: page(
      "Careers, Contact us, Inventory, Gallery, Vacation, Payroll, Refunds, Courses, Calendar, Recipes, Testimonials, Expenses, Stores, Surveys"
        .split(", ")
        .map((label) =>
          link(label, {
            region: "navigation",
            href: `https://shop.test/${label.length}${label.charCodeAt(2)}${label[0]}`,
          }),
        ),
    ),
    steps: steps(
      "go to ",
      `jobs = Careers, job openings = Careers, get in touch = Contact us, stock = Inventory, pictures = Gallery,
      holidays = Vacation, salaries = Payroll, money back = Refunds, classes = Courses, lessons = Courses,
      schedule = Calendar, cooking = Recipes, spending = Expenses, shops = Stores, questionnaires = Surveys, polls = Surveys`,
      "investors, press, warranty, weather, forum, pensions, sponsors, podcasts, contracts, parking, taxes, donations, maps, security",
    ),
  },
};
