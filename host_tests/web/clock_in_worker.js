// The tests' server puts this before worker.js: a virtual clock, and dice that can be loaded.
{
  let now = 1e12;
  let lastId = 0;
  const timers = new Map();
  const loaded = [];
  let seed = 1;
  Date.now = () => now;
  self.setTimeout = (action, ms = 0) => (timers.set(++lastId, [now + ms, action]), lastId);
  self.clearTimeout = (id) => timers.delete(id);
  crypto.getRandomValues = (bytes) =>
    bytes.map(() => {
      seed = (seed * 48271) % 2147483647;
      return bytes.length === 1 && loaded.length ? loaded.shift() - 1 : seed >> 8;
    });
  addEventListener("message", ({ data }) => {
    if (data.kind === "wait") {
      const end = now + data.ms;
      loaded.push(...data.dice);
      for (;;) {
        const [next] = [...timers].sort((one, other) => one[1][0] - other[1][0]);
        if (!next || next[1][0] > end) break;
        timers.delete(next[0]);
        now = next[1][0];
        next[1][1]();
      }
      now = end;
      postMessage({ kind: "waited", timers: timers.size });
    }
  });
}
