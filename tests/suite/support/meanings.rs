//! What each kind of constraint means, written from docs/variants.md alone. It reads a line of text
//! and a list of numbers, and uses nothing of the library.

use std::collections::BTreeSet;

/// A row and a column, counting from one.
type Spot = (i32, i32);

pub struct Board<'a> {
    pub size: i32,
    /// Both go row by row.
    pub digits: &'a [usize],
    pub regions: &'a [usize],
    /// The value of the first digit: 1, or 0 under `from-zero`.
    pub lowest: i32,
}

pub struct Line {
    kind: String,
    numbers: Vec<i32>,
    lists: Vec<Vec<Spot>>,
}

fn spot(name: &str) -> Spot {
    let (row, column) = name[1..].split_once('c').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

impl Line {
    pub fn read(text: &str) -> Self {
        let mut words = text.split_whitespace();
        let kind = words.next().unwrap().to_owned();
        let is_area =
            ["cage", "extra-region", "quadruple"].contains(&&*kind) || kind.ends_with("indexer");
        let (mut numbers, mut lists) = (Vec::new(), vec![Vec::new()]);
        let mut runs: Vec<Vec<Spot>> = Vec::new();
        let mut follows_run = false;
        for word in words {
            let list = lists.last_mut().unwrap();
            if word == "/" {
                lists.push(Vec::new());
            } else if let Ok(number) = word.parse() {
                numbers.push(number);
            } else if !word.contains('-') {
                list.push(spot(word));
            } else {
                for pair in word.split('-').map(spot).collect::<Vec<_>>().windows(2) {
                    let (down, right) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
                    let run: Vec<Spot> = (0..=down.abs().max(right.abs()))
                        .map(|n| (pair[0].0 + n * down.signum(), pair[0].1 + n * right.signum()))
                        .collect();
                    let ends_at = |run: &[Spot], at| run[0] == at || run[run.len() - 1] == at;
                    for (place, &at) in run.iter().enumerate() {
                        let is_shared = match &*kind {
                            _ if is_area => runs.iter().any(|other| other.contains(&at)),
                            "sum" => {
                                ends_at(&run, at) && runs.iter().any(|other| ends_at(other, at))
                            }
                            _ => place == 0 && follows_run && list.last() == Some(&at),
                        };
                        if !is_shared {
                            list.push(at);
                        }
                    }
                    runs.push(run);
                    follows_run = true;
                }
            }
            follows_run = word.contains('-');
        }
        Self { kind, numbers, lists }
    }

    /// `all` are the puzzle's lines, on which negative rules and minimums depend.
    pub fn holds(&self, all: &[Line], board: &Board) -> bool {
        let (size, kind) = (board.size, &*self.kind);
        let index = |(row, column): Spot| ((row - 1) * size + column - 1) as usize;
        let at = |spot: Spot| board.digits[index(spot)] as i32 - 1 + board.lowest;
        let region = |spot: Spot| board.regions[index(spot)];
        let read = |spots: &[Spot]| -> Vec<i32> { spots.iter().map(|&spot| at(spot)).collect() };
        let total = |digits: &[i32]| digits.iter().sum::<i32>();
        let differ = |digits: &[i32]| BTreeSet::from_iter(digits).len() == digits.len();
        let number_or = |usual| self.numbers.first().copied().unwrap_or(usual);
        let numbers_or =
            |usual| if self.numbers.is_empty() { vec![usual] } else { self.numbers.clone() };

        let everywhere: Vec<Spot> =
            (1..=size).flat_map(|row| (1..=size).map(move |column| (row, column))).collect();
        let every_pair = |test: &dyn Fn(Spot, Spot) -> bool| {
            everywhere.iter().all(|&a| everywhere.iter().all(|&b| a >= b || test(a, b)))
        };
        let differ_if =
            |test: &dyn Fn(Spot, Spot) -> bool| every_pair(&|a, b| at(a) != at(b) || !test(a, b));
        let touch = |a: Spot, b: Spot| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1;
        let is_marked = |kinds: &[&str], spots: &[Spot]| {
            all.iter().any(|line| {
                let own = &line.lists[0];
                kinds.contains(&&*line.kind)
                    && own.len() == spots.len()
                    && spots.iter().all(|spot| own.contains(spot))
            })
        };
        let unmarked_avoid = |kinds: &[&str], test: &dyn Fn(i32, i32) -> bool| {
            every_pair(&|a, b| {
                !touch(a, b)
                    || !test(at(a).min(at(b)), at(a).max(at(b)))
                    || is_marked(kinds, &[a, b])
            })
        };
        let own_box = |spot: Spot| -> Vec<Spot> {
            everywhere.iter().copied().filter(|&other| region(other) == region(spot)).collect()
        };
        let place =
            |spot: Spot| own_box(spot).iter().position(|&other| other == spot).unwrap() as i32 + 1;
        let rises = |spot: Spot| spot.0 + spot.1 == size + 1;
        let falls = |spot: Spot| spot.0 == spot.1;
        let window = |line: i32| {
            let side = size.isqrt();
            (0..side - 1).find(|n| (2 + n * (side + 1)..2 + n * (side + 1) + side).contains(&line))
        };

        let cells = &self.lists[0];
        let digits = read(cells);
        // A cell twice in a row on a line is one visit.
        let mut path = cells.clone();
        path.dedup();
        let along = read(&path);
        let is_loop = path.len() > 2 && path[0] == path[path.len() - 1];
        let inner = along.get(1..along.len().saturating_sub(1));
        let ends = inner
            .map(|_| (along[0].min(along[along.len() - 1]), along[0].max(along[along.len() - 1])));
        let steps =
            |test: &dyn Fn(i32, i32) -> bool| along.windows(2).all(|pair| test(pair[0], pair[1]));
        let mut visited = read(&Vec::from_iter(BTreeSet::from_iter(path.clone())));
        visited.sort();
        let classes_differ = |class: &dyn Fn(i32) -> i32| {
            let mut classes: Vec<i32> = along.iter().map(|&digit| class(digit)).collect();
            if is_loop {
                classes.push(classes[1]);
            }
            classes.windows(classes.len().min(3)).all(differ)
        };

        match kind {
            "diagonal" => differ_if(&|a, b| (rises(a) && rises(b)) || (falls(a) && falls(b))),
            "rising-diagonal" => differ_if(&|a, b| rises(a) && rises(b)),
            "falling-diagonal" => differ_if(&|a, b| falls(a) && falls(b)),
            "windoku" => differ_if(&|a, b| {
                window(a.0)
                    .zip(window(a.1))
                    .is_some_and(|own| Some(own) == window(b.0).zip(window(b.1)))
            }),
            "disjoint-groups" => differ_if(&|a, b| place(a) == place(b)),
            "anti-knight" => differ_if(&|a, b| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) == 5),
            "anti-king" => differ_if(&|a, b| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) <= 2),
            "non-consecutive" => unmarked_avoid(&[], &|low, high| high - low == 1),
            "negative-difference" => unmarked_avoid(&["difference", "ratio"], &|low, high| {
                numbers_or(1).contains(&(high - low))
            }),
            "negative-ratio" => unmarked_avoid(&["difference", "ratio"], &|low, high| {
                numbers_or(2).iter().any(|n| low * n == high)
            }),
            "negative-xv" => {
                unmarked_avoid(&["x", "v"], &|low, high| [5, 10].contains(&(low + high)))
            }
            "negative-sum" => {
                unmarked_avoid(&["sum"], &|low, high| numbers_or(10).contains(&(low + high)))
            }
            "odd" => digits[0] % 2 == 1,
            "even" => digits[0] % 2 == 0,
            "minimum" | "maximum" => everywhere.iter().all(|&other| {
                !touch(cells[0], other)
                    || is_marked(&[kind], &[other])
                    || (digits[0] < at(other)) == (kind == "minimum")
            }),
            "difference" => (digits[0] - digits[1]).abs() == number_or(1),
            "ratio" => {
                digits[0] * number_or(2) == digits[1] || digits[1] * number_or(2) == digits[0]
            }
            "x" => total(&digits) == 10,
            "v" => total(&digits) == 5,
            "greater-than" => digits[0] > digits[1],
            "cage" => differ(&digits) && total(&digits) == number_or(total(&digits)),
            "sum" | "little-killer" => total(&digits) == self.numbers[0],
            "extra-region" => differ(&digits),
            "clone" => digits == read(&self.lists[1]),
            "quadruple" => self.numbers.iter().all(|wanted| {
                let count = |list: &[i32]| list.iter().filter(|&digit| digit == wanted).count();
                count(&digits) >= count(&self.numbers)
            }),
            _ if kind.ends_with("indexer") && digits.contains(&0) => false,
            "numbered-room" if digits[0] == 0 => false,
            "column-indexer" => cells.iter().all(|&spot| at((spot.0, at(spot))) == spot.1),
            "row-indexer" => cells.iter().all(|&spot| at((at(spot), spot.1)) == spot.0),
            "box-indexer" => {
                cells.iter().all(|&spot| at(own_box(spot)[at(spot) as usize - 1]) == place(spot))
            }
            "table" => self.numbers.chunks(digits.len()).any(|row| row == digits),
            "thermo" => steps(&|a, b| a < b),
            "slow-thermo" => steps(&|a, b| a <= b),
            "arrow" => self.lists[1..].iter().all(|line| {
                let shaft = &line[usize::from(cells.contains(&line[0]))..];
                Ok(total(&read(shaft)))
                    == digits.iter().map(i32::to_string).collect::<String>().parse()
            }),
            "double-arrow" => {
                inner.zip(ends).is_none_or(|(inner, (low, high))| total(inner) == low + high)
            }
            "palindrome" => along.iter().eq(along.iter().rev()),
            "renban" => visited.windows(2).all(|pair| pair[1] - pair[0] == 1),
            "nabner" => visited.windows(2).all(|pair| pair[1] - pair[0] >= 2),
            "whisper" => steps(&|a, b| (a - b).abs() >= number_or((size + 1) / 2)),
            "between" => inner.zip(ends).is_none_or(|(inner, (low, high))| {
                inner.iter().all(|&digit| low < digit && digit < high)
            }),
            "lockout" => inner.zip(ends).is_none_or(|(inner, (low, high))| {
                high - low >= number_or(size / 2)
                    && inner.iter().all(|&digit| digit < low || high < digit)
            }),
            "region-sum" => {
                let pieces = path.chunk_by(|&a, &b| region(a) == region(b));
                let mut sums: Vec<i32> = pieces.map(|piece| total(&read(piece))).collect();
                if is_loop && sums.len() > 1 {
                    sums[0] += sums.pop().unwrap() - along[0];
                }
                sums.iter().all(|&sum| sum == sums[0])
            }
            "entropic" => {
                let third = (f64::from(size) / 3.0).round() as i32;
                classes_differ(&|digit| {
                    let digit = digit + 1 - board.lowest;
                    if digit <= third {
                        0
                    } else if digit > size - third {
                        2
                    } else {
                        1
                    }
                })
            }
            "modular" => classes_differ(&|digit| digit % 3),
            "zipper" => {
                let mut sums: BTreeSet<i32> =
                    (0..along.len() / 2).map(|n| along[n] + along[along.len() - 1 - n]).collect();
                if along.len() % 2 == 1 {
                    sums.insert(along[along.len() / 2]);
                }
                sums.len() == 1
            }
            "sandwich" => {
                let [a, b] = [board.lowest, board.lowest + size - 1]
                    .map(|crust| digits.iter().position(|&digit| digit == crust).unwrap());
                total(&digits[a.min(b) + 1..a.max(b)]) == self.numbers[0]
            }
            "x-sum" => total(&digits[..digits[0] as usize]) == self.numbers[0],
            "skyscraper" => {
                let tallest = (1..=digits.len()).map(|count| digits[..count].iter().max());
                BTreeSet::from_iter(tallest.filter(|&height| height > Some(&0))).len() as i32
                    == self.numbers[0]
            }
            "numbered-room" => digits[digits[0] as usize - 1] == self.numbers[0],
            _ => panic!("the oracle does not know {kind}"),
        }
    }
}
