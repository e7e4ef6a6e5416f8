import type { CSSProperties, ReactNode } from 'react';
import { abilityLines, cardText } from '../../games/atom/card-text.ts';
import type { Character } from '../../games/atom/character.ts';
import { KEYWORDS } from '../../games/atom/glossary.ts';
import styles from './character-card.module.css';
import { Keyword, KeywordText, PowerName } from './keyword.tsx';
import { Emblem, tintedBy } from './portrait.tsx';

const FIGURES = ['life', 'strength', 'agility', 'intelligence'] as const;

/** About as many letters as fit at full size. */
const ROOM = 190;
const SMALLEST_SCALE = 0.9;

/** A whole Character card, 63 × 88 and as wide as its container. */
export function CharacterCard({ character }: { character: Character }): ReactNode {
  const { name, cost, damageType, powers, abilityName, flavour } = character;
  const lines = abilityLines(character);
  const letters = cardText(character).length;
  const scale = Math.max(SMALLEST_SCALE, Math.min(1, Math.sqrt(ROOM / letters)));
  return (
    <div className={styles.frame}>
      <article
        className={styles.card}
        style={{ ...tintedBy(character), '--text-scale': scale } as CSSProperties}
        aria-label={name}
      >
        <header className={styles.head}>
          <span className={styles.name}>{name}</span>
          <Keyword term={KEYWORDS.cost} className={styles.cost}>
            <span className="visually-hidden">Cost </span>
            {cost}
          </Keyword>
        </header>
        <div className={styles.art}>
          <Emblem character={character} />
        </div>
        <div className={styles.figures}>
          {FIGURES.map((figure) => (
            <Keyword key={figure} term={KEYWORDS[figure]} className={styles.figure}>
              <b>{character[figure]}</b> {KEYWORDS[figure].name}
            </Keyword>
          ))}
        </div>
        <div className={styles.text}>
          <p className={styles.traits}>
            <strong>
              {powers.map((power) => (
                <PowerName key={power} power={power} />
              ))}
            </strong>
            {damageType && `${damageType.name}${damageType.bonus > 0 ? ` +${damageType.bonus}` : ''}`}
          </p>
          {abilityName && lines.length > 0 && <p className={styles.ability}>{abilityName}</p>}
          {lines.map(({ title, text }) => (
            <p key={title + text}>
              {title && title !== abilityName && <strong>{title}. </strong>}
              <KeywordText text={text} />
            </p>
          ))}
          {flavour && letters + flavour.length < ROOM && <p className={styles.flavour}>{flavour}</p>}
        </div>
      </article>
    </div>
  );
}
