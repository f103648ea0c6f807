/** The bundled games whose pace and words are measured. */
export const GAMES: Record<string, [edition: string, rules?: string]> = {
  planet: ["save-the-planet"],
  together: ["save-the-planet", "together"],
  simple: ["matador", "simple"],
  full: ["matador", "full"],
};

export const ROUNDS = 30;
