import cubeTour from "../../../fixtures/cubes/tour.txt";
import cube from "../../../fixtures/cubes/typo.txt";
import durer from "../../../fixtures/squares/durer.txt";
import typo from "../../../fixtures/squares/typo.csv";
import euler from "../../../fixtures/tours/euler.txt";
import moves from "../../../fixtures/tours/moves.txt";
import stuck from "../../../fixtures/tours/stuck.txt";
import swapped from "../../../fixtures/tours/swapped.txt";
import torus from "../../../fixtures/tours/torus.txt";
import { button, part, show } from "../dom.ts";
import type { Input } from "../protocol.ts";
import type { Draft } from "./draft.ts";

const example = (text: string, settings: Input["settings"] = {}): Input => ({ text, settings, board: null });

// The fixture pads its short numbers with carets, which would look like damage here.
export const FIRST = example(euler.replaceAll("^", " "));

const EXAMPLES: Record<string, Input> = {
  "Euler's tour": FIRST,
  "Two steps swapped": example(swapped),
  "A stuck walk": example(stuck),
  "Chess moves": example(moves),
  "Dürer's square": example(durer),
  "A typo": example(typo),
  "A puzzle": example("16  _  _ 13\n _ 10  _  _\n _  _  7  _\n _ 15 14  _\n"),
  "A torus": example(torus, { surface: "torus" }),
  "A tour in 3D": example(cubeTour, { cube: "on" }),
  "A misprinted cube": example(cube, { cube: "on" }),
};

/** The name of the example that this is, untouched. */
export const exampleOf = (text: string): string | undefined =>
  Object.keys(EXAMPLES).find((name) => EXAMPLES[name]?.text === text);

export function showExample(text: string): void {
  const name = exampleOf(text);
  part("example").textContent = name ? `An example: ${name}. Whatever you paste takes its place.` : "";
  for (const id of ["example", "of-example"]) show(id, name !== undefined);
}

export function offerExamples(draft: Draft): void {
  const take = (input: Input) => (): void => {
    draft.begin(input);
    part("status").scrollIntoView({ block: "nearest" });
  };
  part("examples").append(...Object.entries(EXAMPLES).map(([name, input]) => button({}, take(input), name)));
}
