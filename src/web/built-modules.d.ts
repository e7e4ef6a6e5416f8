// Modules that the plugins in scripts/vite/ make when the site is built.

declare module '*.md?page' {
  const page: import('./rules/manual-page.ts').ManualPage;
  export default page;
}

declare module 'virtual:portraits' {
  /** By icon name: the outline of each icon that the roster uses, 512 units square. */
  const outlines: Record<string, string>;
  export default outlines;
}
