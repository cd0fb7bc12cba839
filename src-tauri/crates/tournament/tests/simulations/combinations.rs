//! Evenings that have any format together with any of the other choices.

use tournament::*;

use crate::evening::Evening;

pub(crate) const CLASSES: [&str; 3] = ["L", "M", "H"];

impl Evening {
    pub(crate) fn combined(seed: u64) -> Self {
        let mut evening = Self::new(0, vec![StagePlan::new(System::Swiss)], seed);
        let teams = 5 + evening.below(10);
        let in_classes = evening.one_in(2);
        let by_score =
            [Format::Swiss, Format::Swiss, Format::Monrad, Format::RoundRobin, Format::Knockout];
        let format = *evening.pick(if in_classes { &by_score } else { Format::ALL });
        let mut stages = format.stages(teams);
        if in_classes {
            evening.classes = 2 + evening.below(2);
            evening.tournament.set_categories(evening.categories()).unwrap();
            stages[0].classes =
                evening.tournament.categories[2..].iter().map(|own| own.id).collect();
        }
        if stages[0].system.pairs_those_present() {
            stages[0].rounds = Some(1 + evening.below(if in_classes { 7 } else { 4 }) as u32);
        }
        let offered = Vec::from_iter(
            TieBreak::ALL.iter().copied().filter(|&own| stages[0].system.offers(own)),
        );
        stages[0].tiebreaks = evening.one_in(3).then(|| vec![*evening.pick(&offered)]);
        stages.last_mut().unwrap().final_form = evening.final_form();
        evening.tournament.set_stages(stages).unwrap();

        let changes = [
            evening.one_in(3).then(|| Setting::Games(1 + evening.below(4) as u32)),
            evening.one_in(4).then_some(Setting::Preset(Preset::Chock)),
            evening.one_in(3).then(|| Setting::Tables(Some(1 + evening.below(3) as u32))),
            Some(Setting::PrizeGiving(evening.one_in(2))),
            Some(Setting::OnePrizeATeam(evening.one_in(3))),
        ];
        let settings = evening.tournament.settings.clone().with(changes.into_iter().flatten());
        evening.tournament.set_settings(settings.unwrap()).unwrap();
        evening.has_threes = evening.one_in(2);
        (0..teams).for_each(|_| evening.enter().unwrap());
        evening
    }

    /// Those that every evening has, and then any classes.
    pub(crate) fn categories(&self) -> Vec<Category> {
        let class = |&tag: &&str| Category::new(tag, Criterion::Tag { tag: tag.into() }, None);
        crate::people::categories()
            .into_iter()
            .chain(CLASSES[..self.classes].iter().map(class))
            .collect()
    }

    /// The tag of a class, the later ones being smaller, or none.
    pub(crate) fn tag(&mut self) -> String {
        let [one, other] = [(); 2].map(|()| self.below(self.classes.max(1)));
        CLASSES[..self.classes].get(one.min(other)).map_or("", |tag| tag).into()
    }

    pub(crate) fn final_form(&mut self) -> Option<MatchForm> {
        *self.pick(&[None, Some(MatchForm::Target(3)), Some(MatchForm::Games(2))])
    }
}
