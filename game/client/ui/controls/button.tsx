import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly onClick: (event: MouseEvent) => void;
  readonly children?: ComponentChildren;
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  /** The main choice of its screen, which gets the focus when a panel opens. */
  readonly primary?: boolean;
  /** In play, a click must not take the focus, or the next Enter would press the button again. */
  readonly inPlay?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
}

export function Button(props: ButtonProps): VNode {
  const { onClick, children, icon, label, primary, inPlay, pressed, disabled } = props;
  const classes = ["button", primary && "primary", label && "round", props.class];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onMouseDown={(event) => inPlay && event.preventDefault()}
      onClick={(event) => {
        if (!inPlay) playEffect(EFFECTS.click);
        onClick(event);
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A lesser choice, which looks like a link. */
export function LinkButton(props: Pick<ButtonProps, "onClick" | "children">): VNode {
  return <button type="button" class="link" {...props} />;
}

export function PrintButton({ primary }: Pick<ButtonProps, "primary">): VNode {
  return <Button primary={primary} icon="print" onClick={() => print()}>{t("Print")}</Button>;
}

interface FileButtonProps extends Omit<ButtonProps, "onClick"> {
  onFile(file: File): void;
}

/** Has the player choose a file. */
export function FileButton({ onFile, ...button }: FileButtonProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          // Or the same file could not be chosen twice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
