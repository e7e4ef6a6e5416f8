import { ATOM_LESSON } from './atom-lesson.ts';
import type { Lesson } from './lesson.ts';
import { ON_POINT_LESSON } from './on-point-lesson.ts';

/** By game id. */
export const LESSONS: Record<string, Lesson> = { 'on-point': ON_POINT_LESSON, atom: ATOM_LESSON };
