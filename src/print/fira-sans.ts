// The bundler puts these bytes into the built command, so only cli/print.ts imports this file.
import regular from "@expo-google-fonts/fira-sans/400Regular/FiraSans_400Regular.ttf" with { type: "bytes" };
import italic from "@expo-google-fonts/fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf" with {
  type: "bytes",
};
import bold from "@expo-google-fonts/fira-sans/700Bold/FiraSans_700Bold.ttf" with { type: "bytes" };
import type { Fonts } from "./typesetter.ts";

export const FIRA_SANS: Fonts = { regular, italic, bold };
