import { isError, type Problem } from "../edition/model/problem.ts";
import type { Language } from "../i18n/locales.ts";
import { describeOptions, describeProblem } from "../present/problems.ts";
import { type ExitStatus, FAILED, Failure } from "./failure.ts";

export function refusal(problems: readonly Problem[], language: Language, status: ExitStatus = FAILED): Failure {
  return new Failure(
    [
      ...problems.filter(isError).map((problem) => describeProblem(problem, language)),
      ...describeOptions(problems, language),
    ],
    status,
  );
}
