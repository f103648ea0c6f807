import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { linkTo, useApp } from "./context.ts";
import { Switches } from "./controls.tsx";
import { Icon } from "./icon.tsx";

interface PageProps {
  /** None for the home page. */
  readonly title?: string;
  readonly look?: Edition["dialogue"];
  readonly class: string;
  readonly children: ComponentChildren;
}

/** The frame of every screen but the game. Focus starts at its content, as it would on a page newly loaded. */
export function Page({ title, look, class: kind, children }: PageProps): JSX.Element {
  const { say } = useApp();
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="app-page" data-look={look}>
      <header class="app-bar">
        {title !== undefined && (
          <a class="button quiet" href={linkTo()}>
            <Icon name="back" />
            {say("home")}
          </a>
        )}
        <Switches />
      </header>
      <main class={kind} ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

/** "Freehold", or the name of an exported game. */
const SITE = document.title;

export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    document.title = title && title !== SITE ? `${title} · ${SITE}` : SITE;
  }, [title]);
}

export function MessagePage({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Page title={title} class="app-message card">
      <h1>{title}</h1>
      {children}
    </Page>
  );
}

/** Stands in for a screen whose code has not arrived. `children` are shown if it fails to. */
export function Awaited({
  state,
  children,
}: {
  state: "loading" | "failed";
  children?: ComponentChildren;
}): JSX.Element {
  const { say } = useApp();
  return state === "failed" ? (
    <Breakdown text={say("notLoaded")}>{children}</Breakdown>
  ) : (
    <MessagePage title={say("loading")} />
  );
}

export function Breakdown({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  const { say } = useApp();
  return (
    <MessagePage title={text}>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {say("reload")}
      </button>
      {children}
    </MessagePage>
  );
}

export function NotFound(): JSX.Element {
  const { say } = useApp();
  return (
    <MessagePage title={say("notFound")}>
      <p>{say("notFoundHelp")}</p>
    </MessagePage>
  );
}
