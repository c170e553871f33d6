earned-title = Preise
earned-skills = Gemeisterte Kompetenzen: { $count }
earned-how = Eine Kompetenz meisterst du mit mindestens { $answers } Antworten, die meisten richtig, an zwei verschiedenen Tagen. Jede Kompetenz zählt, auch beim Üben. Was du verdienst, bleibt dir.
earned-next = { $count ->
    [one] Meistere noch { $count } Kompetenz, und du bekommst:
   *[other] Meistere noch { $count } Kompetenzen, und du bekommst:
}
earned-with = Das hast du mit deiner { $place }. Kompetenz verdient:
earned-everything = Du hast dir alles verdient. Stark!
earned-all-open = Deine Lehrkraft hat alle Karten und Designs für die Klasse freigegeben.
earned-choose = Das Design deiner Karten
earned-locked = { $name }: gesperrt bis zur { $count }. Kompetenz
earned-skin = Das Design „{ $name }“, für alle deine Karten
earned-news = Du hast „{ $skill }“ gemeistert!
earned-news-prize = Du hast „{ $skill }“ gemeistert! Das gehört jetzt dir:
earned-open-all = Alle Kampagnenkarten und Designs für diese Klasse freigeben, ohne dass sie verdient werden müssen

skin-plain = Original
skin-blueprint = Blaupause
skin-honeycomb = Waben
skin-aurora = Polarlicht
skin-neon = Neon
skin-blossom = Blüte
skin-stained-glass = Buntglas
skin-magma = Magma
skin-constellation = Sternbild
skin-prism = Prisma
skin-golden = Gold
