//! Medians, and 95% confidence intervals.

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// A measured figure, and the interval around it.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A percentage, with Wilson's interval, which stays honest near 0% and 100%.
    pub fn percentage(hits: usize, trials: usize) -> Self {
        let (hits, trials) = (hits as f64, trials as f64);
        let centre = hits + Z * Z / 2.0;
        let margin = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
        let percent = |count: f64| (100.0 * count / (trials + Z * Z)).clamp(0.0, 100.0);
        let (low, high) = (percent(centre - margin), percent(centre + margin));
        Self { value: 100.0 * hits / trials, low, high }
    }

    /// The mean of counts, with the normal interval. One sample sets no upper limit.
    pub fn mean(samples: impl Iterator<Item = u64>) -> Self {
        let samples: Vec<f64> = samples.map(|sample| sample as f64).collect();
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        let variance = if count > 1.0 { squares / (count - 1.0) } else { f64::INFINITY };
        let margin = Z * (variance / count).sqrt();
        Self { value, low: (value - margin).max(0.0), high: value + margin }
    }
}

/// `None` without samples.
pub fn median(samples: impl Iterator<Item = u64>) -> Option<f64> {
    let mut samples: Vec<u64> = samples.collect();
    samples.sort_unstable();
    let upper = *samples.get(samples.len() / 2)?;
    Some((samples[(samples.len() - 1) / 2] + upper) as f64 / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(Estimate { value, low, high }: Estimate) -> String {
        format!("{value:.1} {low:.1} {high:.1}")
    }

    #[test]
    fn a_percentage_has_an_interval_even_at_the_ends() {
        assert_eq!(rounded(Estimate::percentage(50, 100)), "50.0 40.4 59.6");
        assert_eq!(rounded(Estimate::percentage(20, 20)), "100.0 83.9 100.0");
        assert_eq!(rounded(Estimate::percentage(0, 20)), "0.0 0.0 16.1");
    }

    #[test]
    fn a_median_is_the_middle_sample_or_between_the_two() {
        assert_eq!(median([9, 1, 2].into_iter()), Some(2.0));
        assert_eq!(median([9, 1, 2, 3].into_iter()), Some(2.5));
        assert_eq!(median([].into_iter()), None);
    }

    #[test]
    fn a_mean_is_within_two_standard_errors() {
        assert_eq!(rounded(Estimate::mean([90, 110].into_iter())), "100.0 80.4 119.6");
        assert_eq!(rounded(Estimate::mean([90].into_iter())), "90.0 0.0 inf");
    }
}
