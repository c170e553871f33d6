//! Made-up students: names drawn from common ones, and how well each does.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Demo;
use crate::locale::Language;
use crate::records::StudentId;

/// From here on, those who fall ill are absent.
const LAST_WEEKS: f64 = 0.8;

/// Strengths are log-odds of a right answer.
pub(super) struct Learner {
    pub(super) id: StudentId,
    /// By topic, at the start of the term.
    strength: Vec<f64>,
    /// Gained over the term.
    growth: f64,
    /// Multiplies the time that a question takes.
    pub(super) pace: f64,
    /// Misses the last lessons.
    falls_ill: bool,
}

impl Learner {
    pub(super) fn new(id: StudentId, topic_ease: &[f64], chance: &mut ChaCha8Rng) -> Self {
        let talent = chance.random_range(-0.9..0.9) + chance.random_range(-0.7..0.7);
        let in_topic = |ease: &f64| talent + ease + chance.random_range(-0.6..0.6);
        Self {
            id,
            strength: topic_ease.iter().map(in_topic).collect(),
            growth: chance.random_range(0.2..1.4),
            pace: chance.random_range(0.7..1.4),
            falls_ill: chance.random_ratio(1, 10),
        }
    }

    pub(super) fn is_here(&self, progress: f64) -> bool {
        progress < LAST_WEEKS || !self.falls_ill
    }

    /// `progress` runs from 0 to 1 over the term.
    pub(super) fn strength(&self, topic: usize, progress: f64) -> f64 {
        self.strength[topic] + self.growth * progress
    }
}

/// First names repeat only once all are used, and whole names once all pairs are.
pub(super) fn names(demo: Demo, chance: &mut ChaCha8Rng) -> Vec<String> {
    let [first, last] = common_names(demo.language).map(|names| {
        let mut names: Vec<_> = names.split_whitespace().collect();
        names.shuffle(chance);
        names
    });
    let name = |number: usize| {
        let (round, place) = (number / first.len(), number % first.len());
        format!("{} {}", first[place], last[(round + place) % last.len()])
    };
    (0..demo.students as usize).map(name).collect()
}

fn common_names(language: Language) -> [&'static str; 2] {
    match language {
        Language::Portuguese => [
            "Alice Álvaro Ana Beatriz Bruno Caio Camila Clara Daniel Davi Eduarda Enzo Felipe
             Gabriela Guilherme Heitor Helena Igor Isabela João Júlia Kauã Lara Letícia Lucas
             Luísa Marina Mateus Natália Otávio Pedro Rafaela Samuel Sofia Tiago Vitória",
            "Almeida Alves Araújo Barbosa Cardoso Carvalho Castro Conceição Costa Dias Duarte
             Farias Freitas Gomes Gonçalves Lima Lopes Machado Melo Mendes Moreira Nunes Oliveira
             Pereira Ribeiro Rocha Santos Silva Souza Teixeira",
        ],
        Language::German => [
            "Amelie Anna Ben Can Clara David Elias Elif Emil Emma Felix Finn Greta Hanna Henri
             Ida Jakob Jonas Jule Karl Lea Lena Leon Luis Marie Mats Mia Mila Nele Noah Özlem
             Paul Samir Sofie Theo Tim",
            "Bauer Becker Braun Demir Fischer Fuchs Groß Hartmann Hoffmann Jäger Kaya Keller
             Klein Koch König Krüger Lange Meyer Müller Neumann Nowak Peters Richter Schäfer
             Schmidt Schulz Vogel Wagner Weber Wolf",
        ],
        Language::English => [
            "Aisha Alex Amelia Ava Ben Chloe Daniel Diego Ella Emily Ethan Freya George Grace
             Hannah Harry Isla Jack Jamal Kai Leo Liam Lily Lucy Maya Mei Noah Oliver Omar Priya
             Ruby Ryan Sam Sophie Tom Zoë",
            "Adams Ali Baker Bell Brown Carter Chen Clark Davies Evans Garcia Green Hall Hughes
             Jones Khan Kim Lee Lewis Martin Miller Moore Nguyen O'Brien Patel Reed Smith Taylor
             Walker Young",
        ],
    }
}
