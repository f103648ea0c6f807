import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { actionsOn, type MemberAction, openSeats } from "../../protocol/member-actions.ts";
import { type Fault, type Member, type Request, SEAT_KEY_MINUTES, seatLinkTo } from "../../protocol/messages.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { sharedServer } from "./addresses.ts";
import { LinkField, QrCode } from "./invitation.tsx";
import { NameField } from "./name-field.tsx";
import { isSeated, memberIn, usePlace, useSay } from "./place.ts";
import { SeatProblem, useAsking } from "./requests.tsx";

/** All that one may do to a member, behind one button. */
export function PersonMenu({ member, hasFreeSeat }: { member: Member; hasFreeSeat: boolean }): JSX.Element | null {
  const { room, match, you } = usePlace().table;
  const label = useSay()("optionsFor", { name: member.name });
  const [isOpen, setOpen] = useState(false);
  const hasSeat = hasFreeSeat || openSeats(room, match?.view.state, you).length > 0;
  const actions = actionsOn(room, you, member).filter((action) => action !== "give-seat" || hasSeat);
  if (actions.length === 0) return null;
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="quiet icon-only" title={label} aria-label={label} onClick={() => setOpen(true)}>
        <Icon name="menu" />
      </button>
      {isOpen && (
        <Dialog title={member.name} onClose={close}>
          <Choices key={room.host} member={member} actions={actions} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

interface ChoicesProps {
  readonly member: Member;
  readonly actions: readonly MemberAction[];
  readonly onDone: () => void;
}

function Choices({ member, actions, onDone }: ChoicesProps): JSX.Element {
  const { table } = usePlace();
  const { room, match, you } = table;
  const { id, name, bot, isMuted = false } = member;
  const say = useSay();
  const { fault, ask } = useAsking();
  const [step, setStep] = useState<"rename" | "make-host" | "remove" | { readonly key: string }>();
  const send = (...requests: Request[]): void =>
    ask(async () => {
      for (const request of requests) {
        const reply = await table.send(request);
        if (!reply.ok) return reply;
      }
      onDone();
      return { ok: true };
    });
  const fetchKey = (): void =>
    ask(async () => {
      const reply = await table.send({ type: "seat-key", member: id });
      if (reply.ok) setStep({ key: reply.key });
      return reply;
    });
  const removal = { type: "remove", member: id } as const;

  if (typeof step === "object") return <SeatLink member={member} seatKey={step.key} />;
  if (step === "rename")
    return <RenameForm {...{ name, fault }} onRename={(typed) => send({ type: "rename", member: id, name: typed })} />;

  const seats = room.phase === "lobby" ? [undefined] : openSeats(room, match?.view.state, you);
  const buttons: Record<MemberAction, JSX.Element[]> = {
    "give-seat": seats.map((seat) =>
      button(seat === undefined ? say("giveSeat") : say("giveSeatOf", { name: memberIn(room, seat)?.name ?? "" }), () =>
        send({ type: "give-seat", member: id, seat }),
      ),
    ),
    rename: [button(say("rename"), () => setStep("rename"))],
    mute: [button(say(isMuted ? "unmute" : "mute"), () => send({ type: "mute", member: id, isMuted: !isMuted }))],
    "seat-key": [button(say("moveSeat"), fetchKey)],
    "make-host": [button(say("makeHost"), () => setStep("make-host"))],
    remove: [
      button(
        say("remove", { name }),
        () => (bot && room.phase === "lobby" ? send(removal) : setStep("remove")),
        "danger",
      ),
    ],
  };
  const mayLock = !room.isLocked && bot === null;
  return (
    <div key={step} class="online-card" ref={step && focusFirst}>
      {!step && actions.flatMap((action) => buttons[action])}
      {step === "make-host" && (
        <>
          <p>{say("confirmHost", { name, standIn: room.owner !== undefined })}</p>
          {button(say("cancel"), onDone)}
          {button(say("makeHost"), () => send({ type: "make-host", member: id }), "primary")}
        </>
      )}
      {step === "remove" && (
        <>
          <p>
            {say("confirmRemove", { name, seated: isSeated(room, member) })} {mayLock && say("mayComeBack")}
          </p>
          {button(say("cancel"), onDone)}
          {mayLock &&
            button(say("removeAndLock"), () => send({ type: "set-table", isLocked: true }, removal), "danger")}
          {button(say("remove", { name }), () => send(removal), "danger")}
        </>
      )}
      <SeatProblem fault={fault} name={name} />
    </div>
  );
}

interface RenameProps {
  readonly name: string;
  readonly fault: Fault | undefined;
  readonly faultText?: string | undefined;
  readonly onRename: (name: string) => void;
}

export function RenameForm({ name, onRename, ...problem }: RenameProps): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState(name);
  const rename = (event: Event): void => {
    event.preventDefault();
    onRename(typed);
  };
  return (
    <form class="online-card" ref={focusFirst} onSubmit={rename}>
      <NameField label={say("newName")} name={typed} {...problem} onChange={setTyped} />
      <button type="submit" class="primary">
        {say("rename")}
      </button>
    </form>
  );
}

function button(label: string, onClick: () => void, kind?: string): JSX.Element {
  return (
    <button key={label} type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
}

/** The button that had the focus has gone with the step before. */
function focusFirst(step: HTMLElement | null): void {
  step?.querySelector<HTMLElement>("input, button")?.focus();
}

function SeatLink({ member, seatKey }: { member: Member; seatKey: string }): JSX.Element {
  const { pass, publicUrl } = usePlace().table;
  const say = useSay();
  const link = seatLinkTo(sharedServer(location.href, publicUrl), pass.code, seatKey);
  return (
    <div class="online-card online-seat-link" ref={focusFirst}>
      <p>{say("seatLinkHelp", { code: pass.code })}</p>
      <QrCode text={link} label={say("qr", { link })} />
      <p class="online-seat-key" translate={false}>
        {seatKey.replace(/.{4}/, "$& ")}
      </p>
      <LinkField link={link} label={say("seatLink")} />
      <small class="muted">{say("seatLinkWarning", { name: member.name, minutes: SEAT_KEY_MINUTES })}</small>
    </div>
  );
}
