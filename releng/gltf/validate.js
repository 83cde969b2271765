// node validate.js FILE.glb...: fails if the Khronos validator finds an error or a warning in any file.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const WARNING = 1;
const files = process.argv.slice(2);
process.exitCode = files.length > 0 ? 0 : 2;
for (const file of files) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(file)), { format: "glb", maxIssues: 0 });
  const faults = report.issues.messages.filter((issue) => issue.severity <= WARNING);
  for (const fault of faults.slice(0, 10)) {
    console.error(`${file}: ${fault.code} at ${fault.pointer ?? fault.offset}: ${fault.message}`);
    process.exitCode = 1;
  }
}
