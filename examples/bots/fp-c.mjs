// Bonjour's FP-C favours orange, light blue and the railways, which are ferries here.
import { fixedPolicy } from "./fixed-policy.mjs";

export default fixedPolicy(["Ferries", "Orange", "Light blue"]);
