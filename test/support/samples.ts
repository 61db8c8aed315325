/** How many samples a randomised test takes: `thorough` with `npm run test:unit -- --mode thorough`. */
export const samples = (usual: number, thorough: number) => (process.env.SAMPLES === "thorough" ? thorough : usual);
