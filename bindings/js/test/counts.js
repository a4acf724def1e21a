// A reporter for node:test, which writes the numbers of passed and failed tests for .ci/run.
export default async function* counts(events) {
  let [passed, failed] = [0, 0];
  for await (const { type, data } of events) {
    if (type === 'test:pass' && !data.skip) passed++;
    if (type === 'test:fail') failed++;
  }
  yield `${passed} ${failed}\n`;
}
