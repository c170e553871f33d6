earned-title = Rewards
earned-skills = Skills mastered: { $count }
earned-how = You master a skill with { $answers } answers or more, mostly right, on two different days. Any skill counts, and practice too. What you earn stays yours.
earned-next = { $count ->
    [one] Master { $count } more skill and you get:
   *[other] Master { $count } more skills and you get:
}
earned-with = You earned this with skill number { $place }:
earned-everything = You have earned everything there is. Well done!
earned-all-open = Your teacher has opened all cards and looks for the class.
earned-choose = The look of your cards
earned-locked = { $name }: locked until skill number { $count }
earned-skin = The look “{ $name }”, for all your cards
earned-news = You have mastered “{ $skill }”!
earned-news-prize = You have mastered “{ $skill }”! This is now yours:
earned-open-all = Open all campaign cards and looks for this class, without having to earn them

skin-plain = Original
skin-blueprint = Blueprint
skin-honeycomb = Honeycomb
skin-aurora = Aurora
skin-neon = Neon
skin-blossom = Blossom
skin-stained-glass = Mosaic
skin-magma = Magma
skin-constellation = Starlight
skin-prism = Prism
skin-golden = Golden
