import { getDocumentProxy } from 'unpdf';

const MILLIMETRES_A_POINT = 25.4 / 72;

/** Each page as PDF.js reads it, in millimetres from the top left. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { stopAtErrors: true });
  const readPage = async (number: number) => {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view.map((points) => points * MILLIMETRES_A_POINT);
    const runs = (await page.getTextContent()).items
      .filter((item) => 'str' in item)
      .map((item) => ({
        text: item.str,
        x: item.transform[4] * MILLIMETRES_A_POINT,
        y: height - item.transform[5] * MILLIMETRES_A_POINT,
        width: item.width * MILLIMETRES_A_POINT,
      }));
    return { width, height, runs, text: runs.map(({ text }) => text).join('') };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, (_, at) => readPage(at + 1)));
}
