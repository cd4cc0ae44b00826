import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button.js';
import { useTitle } from './hooks.js';
import { Shield } from './shield.js';

/** Why something was refused. It draws nothing when there is no message. */
export function Problem({ children }: { children: ComponentChildren }): VNode | null {
  return children ? (
    <p class="notice problem" role="alert">
      {children}
    </p>
  ) : null;
}

export function Loading({ children = 'Loading…' }: { children?: ComponentChildren }): VNode {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly reload?: boolean;
  readonly children: ComponentChildren;
}

/** A whole page that says why there is nothing to show. */
export function DeadEnd({ title, reload, children }: DeadEndProps): VNode {
  useTitle(title);
  return (
    <div class="page dead-end stack">
      <Shield name={title} side={0} />
      <h1>{title}</h1>
      <p>{children}</p>
      <p class="row">
        {reload && (
          <Button class="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        )}
        <a class="button" href="#/">
          Back to the yard
        </a>
      </p>
    </div>
  );
}
