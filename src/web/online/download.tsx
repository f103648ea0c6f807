import type { JSX } from "preact";
import type { Reply } from "../../online/protocol.ts";
import { Icon } from "../shell/icon.tsx";
import { downloadGame } from "../storage/files.ts";
import { Problem, useAsking } from "./asking.tsx";

interface DownloadProps {
  readonly label: string;
  readonly request: () => Promise<Reply<"record">>;
}

/** Downloads a finished game as a save. */
export function DownloadButton({ label, request }: DownloadProps): JSX.Element {
  const { fault, ask } = useAsking();
  const download = async (): Promise<Reply<"record">> => {
    const reply = await request();
    if (reply.ok) downloadGame(reply.record);
    return reply;
  };
  return (
    <>
      <button type="button" onClick={() => ask(download)}>
        <Icon name="download" />
        {label}
      </button>
      <Problem fault={fault} />
    </>
  );
}
