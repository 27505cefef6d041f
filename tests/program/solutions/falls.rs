// 1709B.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let (mut right, mut left) = (vec![0; n + 1], vec![0; n + 1]);
    for i in 2..=n {
        right[i] = right[i - 1] + (numbers[i] - numbers[i + 1]).max(0);
        left[i] = left[i - 1] + (numbers[i + 1] - numbers[i]).max(0);
    }
    let mut out = String::new();
    for query in numbers[2 + n..].chunks(2) {
        let (s, t) = (query[0] as usize, query[1] as usize);
        out += &format!("{}\n", if s < t { right[t] - right[s] } else { left[s] - left[t] });
    }
    print!("{}", out);
}
