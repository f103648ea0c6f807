import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Box } from "../../edition/model/box.ts";
import { dataUrl, type Illustrated, type PictureName, pictureNamed } from "../../edition/model/picture.ts";
import "./picture.css";

interface Props {
  readonly edition: Illustrated;
  readonly name: PictureName | undefined;
  /** How far a drawing that grows has come. Without it, the whole is shown. */
  readonly level?: number;
  /** Its place, if it stands in an SVG. A photograph is cropped to fill it. */
  readonly box?: Box;
  /** For a picture that says what the words beside it do not. */
  readonly alt?: string;
  readonly class?: string;
  /** Shown if the edition has no such picture. */
  readonly children?: JSX.Element;
}

/** One of an edition's pictures. As an image, an SVG is kept apart from the page. */
export function Picture({ edition, name, level, box, alt = "", children, ...rest }: Props): JSX.Element | null {
  const picture = pictureNamed(edition, name);
  const url = useMemo(() => picture && dataUrl(picture, level), [picture, level]);
  if (!picture) return children ?? null;
  const common = { class: `picture ${rest.class ?? ""}`, "data-type": picture.type };
  const fit = picture.type === "jpeg" ? "xMidYMid slice" : undefined;
  return box ? (
    <image {...common} {...box} href={url} preserveAspectRatio={fit} />
  ) : (
    <img {...common} src={url} alt={alt} draggable={false} />
  );
}
