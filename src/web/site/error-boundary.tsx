import { Component, type ReactNode } from 'react';
import { Button, LinkButton } from '../ui/button.tsx';
import { DeadEnd } from './dead-end.tsx';

interface Props {
  /** Going elsewhere clears the fault. */
  location: string;
  children: ReactNode;
}

/** Stands in for a screen that failed to load or to draw. */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate(before: Props, { failed: hadFailed }: { failed: boolean }): void {
    if (hadFailed && before.location !== this.props.location) this.setState({ failed: false });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <DeadEnd title="A misdeal" why="This screen could not be shown. Check the connection and reload the page.">
        <Button variant="primary" onClick={() => window.location.reload()}>
          Reload
        </Button>
        <LinkButton href="/">Go to the games</LinkButton>
      </DeadEnd>
    );
  }
}
