// Bonjour's FP-A ranks all deeds equally.
import { fixedPolicy } from "./fixed-policy.mjs";

export default fixedPolicy([]);
