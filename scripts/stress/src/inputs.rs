//! Grids and numbers for tests: the same on every run, and the small ones first.

pub type Grid = Vec<String>;

/// A linear congruential generator, made from its seed: `Random(1)`.
pub struct Random(pub u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0
    }

    /// A number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((self.bits() as u128 * limit as u128) >> 64) as usize
    }
}

/// Every size up to `side` x `side`.
pub fn sizes(side: usize) -> Vec<(usize, usize)> {
    let mut sizes: Vec<_> = (1..=side).flat_map(|n| (1..=side).map(move |m| (n, m))).collect();
    sizes.sort_by_key(|&(n, m)| n * m);
    sizes
}

/// A grid with `mark` wherever `at(y, x)` is true, and `.` elsewhere.
pub fn grid(n: usize, m: usize, mark: char, mut at: impl FnMut(usize, usize) -> bool) -> Grid {
    (0..n).map(|y| (0..m).map(|x| if at(y, x) { mark } else { '.' }).collect()).collect()
}

/// Every grid up to 4 x 4.
pub fn tiny_grids(mark: char) -> impl Iterator<Item = Grid> {
    sizes(4).into_iter().flat_map(move |(n, m)| {
        (0..1 << (n * m)).map(move |bits| grid(n, m, mark, |y, x| bits >> (y * m + x) & 1 == 1))
    })
}

/// 300 grids of every density, with sides up to 100.
pub fn random_grids(mark: char) -> impl Iterator<Item = Grid> {
    let mut random = Random(1);
    (0..300).map(move |round| {
        let largest = 1 + round / 3;
        let n = 1 + random.below(largest);
        let m = 1 + random.below(largest);
        let percent = random.below(101);
        grid(n, m, mark, |_, _| random.below(100) < percent)
    })
}

/// One road of `#` that winds up and down through a whole square.
pub fn snake(side: usize) -> Grid {
    grid(side, side, '#', |y, x| x % 2 == 0 || y == if x % 4 == 1 { 0 } else { side - 1 })
}

/// A matrix of numbers of both signs and every length.
pub fn matrix(n: usize, m: usize, random: &mut Random) -> Vec<Vec<i64>> {
    let mut number = || random.bits() as i64 >> random.below(64);
    (0..n).map(|_| (0..m).map(|_| number()).collect()).collect()
}

/// The cells of an `n` x `m` grid that share a side with (`y`, `x`).
pub fn beside(y: usize, x: usize, n: usize, m: usize) -> impl Iterator<Item = (usize, usize)> {
    let sides = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
    sides.into_iter().filter(move |&(y, x)| y < n && x < m)
}

/// The text of a grid, a line a row.
pub fn lines(rows: &[String]) -> String {
    rows.join("\n") + "\n"
}

/// The text of a table, with one space between cells.
pub fn spaced<T: ToString>(table: &[Vec<T>]) -> String {
    let line = |row: &Vec<T>| row.iter().map(T::to_string).collect::<Vec<_>>().join(" ");
    lines(&table.iter().map(line).collect::<Vec<_>>())
}
