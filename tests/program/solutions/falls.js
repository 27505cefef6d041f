// 1709B.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers;
const right = [0, 0], left = [0, 0], answers = [];
for (let i = 2; i <= n; i++) {
  right[i] = right[i - 1] + Math.max(0, numbers[i] - numbers[i + 1]);
  left[i] = left[i - 1] + Math.max(0, numbers[i + 1] - numbers[i]);
}
for (let i = 0; i < m; i++) {
  const s = numbers[2 + n + 2 * i], t = numbers[3 + n + 2 * i];
  answers.push(s < t ? right[t] - right[s] : left[s] - left[t]);
}
console.log(answers.join("\n"));
