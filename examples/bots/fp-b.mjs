// Bonjour's FP-B favours the dearest group and the railways, which are ferries here.
import { fixedPolicy } from "./fixed-policy.mjs";

export default fixedPolicy(["Ferries", "Dark blue"]);
