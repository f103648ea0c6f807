import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { linkTo } from "../../protocol/messages.ts";
import { Icon } from "../shell/icon.tsx";
import { isLoopback, sharedServer } from "./addresses.ts";
import { usePlace, useSay } from "./place.ts";

/** The margin, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

/** The code, QR code and link, large enough for the back of a classroom. */
export function Invitation(): JSX.Element {
  const { pass, publicUrl, room } = usePlace().table;
  const say = useSay();
  const server = sharedServer(location.href, publicUrl);
  const link = linkTo(server, pass.code);
  return (
    <section class="online-invitation" aria-label={say("invite")}>
      <div class="online-ticket">
        <p class="online-code">
          <small>{say("code")}</small> <b translate={false}>{pass.code}</b>
        </p>
        <QrCode text={link} label={say("qr", { link })} />
        <p class="online-scan">
          {room.isLocked ? say("locked") : say("scan", { address: server.replace(/^http:\/\/|\/$/g, "") })}
        </p>
      </div>
      <LinkField link={link} />
      {isLoopback(server) && <small class="muted">{say("onlyHere")}</small>}
    </section>
  );
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: "M", border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: code.size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="online-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}

export function LinkField({ link, label }: { link: string; label?: string }): JSX.Element {
  const say = useSay();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      // A page on plain http has no clipboard, and can copy only what is selected.
      field.current?.focus();
      field.current?.setSelectionRange(0, link.length);
      setOutcome(document.execCommand("copy") ? "copied" : "notCopied");
    }
  };
  return (
    <div class="online-link">
      <input
        type="text"
        ref={field}
        readOnly
        value={link}
        aria-label={label ?? say("link")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" onClick={() => void copy()}>
        <Icon name="copy" />
        {say("copy")}
      </button>
      <small role="status">{outcome && say(outcome)}</small>
    </div>
  );
}
