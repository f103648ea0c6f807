import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isBlank } from "../../edition/model/printable.ts";
import { mayDeleteChat } from "../../protocol/member-actions.ts";
import { type Chat, LONGEST_CHAT } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { type Conversation, usePlace, useSay } from "./place.ts";
import { Problem, useAsking } from "./requests.tsx";

const keys = new WeakMap<Chat, number>();
let lastKey = 0;

/** Old lines drop off the top, and a screen reader must not hear the rest again. */
function keyOf(line: Chat): number {
  if (!keys.has(line)) keys.set(line, ++lastKey);
  return keys.get(line) ?? 0;
}

function isOwn({ member, name }: Chat, { you, me }: RemoteTable): boolean {
  return member === undefined ? name === me?.name : member === you;
}

/** The name that they have now, so that one which the host has changed is seen no more. */
function speakerOf({ member, name }: Chat, { room }: RemoteTable): string {
  return room.members.find(({ id }) => id === member)?.name ?? name;
}

export function useConversation(table: RemoteTable): Conversation {
  const { chat } = table;
  // All of them, since the last one read may be deleted.
  const [read, setRead] = useState(chat);
  const [draft, setDraft] = useState("");
  const unread = chat.filter((line) => !read.includes(line) && !isOwn(line, table)).length;
  return { unread, markRead: () => setRead(chat), draft, setDraft };
}

export function ChatPanel({ isAskedFor = false }: { isAskedFor?: boolean }): JSX.Element {
  const { table, conversation } = usePlace();
  const { draft, setDraft, markRead } = conversation;
  const say = useSay();
  const { fault, ask } = useAsking();
  useLayoutEffect(markRead, [table.chat]);
  const send = (event: Event): void => {
    event.preventDefault();
    // A pasted tab or line break is not worth a refusal.
    const text = draft.replace(/\s+/g, " ").trim();
    if (isBlank(text)) return;
    ask(async () => {
      const reply = await table.send({ type: "chat", text });
      if (reply.ok) setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
      return reply;
    });
  };
  return (
    <div class="online-chat" data-chat>
      <div class="online-lines" role="log" aria-label={say("messages")} tabIndex={0}>
        <div>
          {table.chat.length === 0 && <span class="muted">{say("noChat")}</span>}
          {table.chat.map((line) => (
            <p key={keyOf(line)} data-own={isOwn(line, table)}>
              {line.isFromHost && <small>{say("host")} </small>}
              <b dir="auto">{speakerOf(line, table)}</b> <span dir="auto">{line.text}</span>
              {mayDeleteChat(table.room, table.you) && line.seq !== undefined && (
                <button
                  type="button"
                  class="quiet icon-only"
                  title={say("deleteChat")}
                  aria-label={say("deleteChat")}
                  onClick={() => ask(() => table.send({ type: "delete-chat", seq: line.seq ?? 0 }))}
                >
                  <Icon name="bin" />
                </button>
              )}
            </p>
          ))}
        </div>
      </div>
      <Problem fault={fault} />
      {table.me?.isMuted ? (
        <p class="muted" role="status">
          {say(table.room.classTable ? "mutedByTeacher" : "youAreMuted")}
        </p>
      ) : (
        <form onSubmit={send}>
          <input
            type="text"
            autocomplete="off"
            autofocus={isAskedFor}
            enterKeyHint="send"
            maxLength={LONGEST_CHAT}
            placeholder={say("message")}
            aria-label={say("message")}
            value={draft}
            onInput={({ currentTarget: { value } }) => setDraft(() => value)}
          />
          <button type="submit" class="icon-only" title={say("send")} aria-label={say("send")}>
            <Icon name="send" />
          </button>
        </form>
      )}
    </div>
  );
}

/** Opens the chat where there is no room to show it all the time. */
export function ChatButton({ class: kind }: { class?: string }): JSX.Element {
  const { table, conversation } = usePlace();
  const { unread } = conversation;
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const newest = unread > 0 ? table.chat.at(-1) : undefined;
  const isAsked = table.match?.controls(table.match.view.state.decision?.seat ?? -1);
  return (
    <>
      <button type="button" class={`online-chat-button ${kind ?? ""}`} onClick={() => setOpen(true)}>
        <Icon name="chat" />
        {say("chat")}
        {unread > 0 && (
          <span class="online-unread">
            {" "}
            {unread}
            <span class="visually-hidden"> {say("unread", { count: unread })}</span>
          </span>
        )}
      </button>
      <span class="visually-hidden" role="status">
        {newest && `${speakerOf(newest, table)}: ${newest.text}`}
      </span>
      {isOpen && (
        <Dialog title={say("chat")} onClose={() => setOpen(false)}>
          <ChatPanel isAskedFor />
          <div class="online-row" role="status">
            {isAsked && (
              <button type="button" class="primary" onClick={() => setOpen(false)}>
                {say(table.match?.deadline === undefined ? "yourMove" : "yourTimedMove")}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
