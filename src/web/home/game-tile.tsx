import { Link2, Play, SlidersHorizontal, Users } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { count } from '../../core/voice.ts';
import type { Game } from '../../games/game.ts';
import { usePlayNow } from '../setup/play-now.ts';
import { lastPlan } from '../storage/plans.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import styles from './game-tile.module.css';
import { TileArt } from './tile-art.tsx';

export function GameTile({ game }: { game: Game }): ReactNode {
  const playNow = usePlayNow(game);
  const titleId = useId();
  const bots = lastPlan(game, 'bots').seats.length - 1;
  return (
    <article className={styles.tile} aria-labelledby={titleId}>
      <div className={styles.art}>
        <TileArt gameId={game.id} />
      </div>
      <div className={styles.words}>
        <h2 id={titleId}>{game.title}</h2>
        <p>{game.pitch}</p>
      </div>
      <div className={styles.ways}>
        <Button variant="primary" size="large" icon={Play} className={styles.play} onClick={playNow}>
          Play now
          <small>against {count(bots, 'bot')}</small>
        </Button>
        <LinkButton href={`/friends/${game.id}`} icon={Link2}>
          With friends
        </LinkButton>
        <LinkButton href={`/setup/${game.id}/bots`} icon={SlidersHorizontal}>
          Set up
        </LinkButton>
        <LinkButton href={`/setup/${game.id}/people`} icon={Users}>
          On this device
        </LinkButton>
      </div>
    </article>
  );
}
