import type { Engine } from '../game.ts';
import { book } from './book.ts';
import { easy } from './easy.ts';
import { guide } from './guide.ts';
import { type Atom, rules } from './rules.ts';

export const engine: Engine<Atom> = { rules, book, easy, guide };
