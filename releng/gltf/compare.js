// node compare.js CHROMIUM NAME...: in the folder that compare.sh fills, shows NAME.glb and NAME-skin.glb
// in three.js, saves screenshots, and fails unless they look like Tagmata's own pictures.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const LEAST_OVERLAP = 0.97;
const MOST_COLOUR = 20;
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const [executablePath, ...names] = process.argv.slice(2);
const server = createServer(async (request, response) => {
  const path = "." + new URL(request.url, "http://localhost").pathname;
  const body = await readFile(path).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
try {
  const page = await browser.newPage({ viewport: { width: 1448, height: 724 } });
  page.on("pageerror", (error) => console.error(error.message));
  page.on("console", (message) => message.text().startsWith("THREE") && console.error(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/viewer.html`);
  const compare = async (file, name, late) => {
    const shots = JSON.parse(readFileSync(`${name}.json`));
    const results = await page.evaluate((given) => window.compare(...given), [`${file}.glb`, shots, late]);
    return { overlap: Math.min(...results.map((r) => r.overlap)), colour: Math.max(...results.map((r) => r.colour)) };
  };

  console.log("file              overlap  colour  overlap a frame late");
  for (const name of names) {
    for (const file of [name, `${name}-skin`]) {
      // The measure must be fine enough to notice one frame.
      const late = await compare(file, name, 1 / 30);
      const { overlap, colour } = await compare(file, name, 0);
      await page.screenshot({ path: `${file}-screenshot.png` });
      const good = overlap >= LEAST_OVERLAP && colour <= MOST_COLOUR && late.overlap < LEAST_OVERLAP;
      console.log(file.padEnd(18) + overlap.toFixed(3).padEnd(9) + colour.toFixed(1).padEnd(8) + late.overlap.toFixed(3) + (good ? "" : "  FAILED"));
      process.exitCode ||= good ? 0 : 1;
    }
  }
  // There is no picture of ours to match, so this one is for the eye.
  await compare("dressed", "soft", 0);
  await page.screenshot({ path: "dressed-screenshot.png" });
} finally {
  await browser.close();
  server.close();
}
