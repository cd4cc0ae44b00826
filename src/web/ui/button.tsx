import type { ComponentProps, VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

export type ButtonProps = ComponentProps<'button'> & { readonly icon?: IconName };

/** A button that never submits a form. */
export function Button({ icon, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** It shows only its icon, so `label` says what it does. */
export function IconButton({ label, ...rest }: ButtonProps & { readonly label: string }): VNode {
  return <Button class="quiet square" aria-label={label} {...rest} />;
}
