answer-cards-title = Answer cards
answer-cards-number = Card { $number }
answer-cards-advice = Turn the card until your letter is on top, and show this side to the camera. Hold it straight, by the edges, with no finger on the black square.
answer-cards-unknown = The class has no student “{ $name }”. It has: { $known }.
answer-cards-none-left = A class has at most { $most } cards. None is left for: { $names }.
answer-cards-about = The whole class answers at once: each student turns a card so that A, B, C or D is on top, and a camera reads them all. Students keep their card for the year. Print on one side of matt paper.
answer-cards-named = With names
answer-cards-numbered = Numbered
answer-cards-count = Cards in the set
answer-cards-which = Which cards
answer-cards-all = All
answer-cards-size = Size of a card
answer-cards-whole = Whole sheet
answer-cards-half = Half (A5)
answer-cards-range = A simple webcam reads them from about { $good } m away, and from { $poor } m in poor light.
answer-cards-too-many = Only { $most } students of a class can have a card.
scan-found = { $file }: { $count ->
    [0] no cards
    [one] 1 card
   *[other] { $count } cards
}
photo-unknown-format = This is no JPEG, PNG or GIF picture. Save the photo as JPEG and try again.
photo-damaged = This picture is damaged, or was not copied to its end.
photo-too-many-pixels = This picture has more than { $limit } megapixels. Take the photo at a lower resolution.
camera-missing = No camera was found. Plug one in, or use photos.
camera-busy = Another program is using the camera. Close that program.
camera-forbidden-windows = Windows does not let Math Duel use the camera. In the Windows settings, under Privacy → Camera, allow desktop apps.
camera-forbidden-linux = This user may not use the camera. Ask whoever looks after this computer to add you to the group “video”.
camera-unplugged = The camera was unplugged. Plug it in again, and reading goes on.
camera-no-picture = The camera gives no picture. Unplug it and plug it in again.
camera-failed = The camera cannot be used. The system reports: { $detail }
reading-start = Read the cards
reading-starting = The camera is starting…
reading-picture = What the camera sees
reading-advice = Lower your card when your name is ticked.
reading-drop = You can also drop photos on this window.
reading-key-in = Choose a name to key in that student’s answer.
reading-phone = Use my phone
reading-phone-advice = Scan this with your own phone, on the same network as this computer, and photograph the class. It works for the first phone that opens it, for the whole lesson.
reading-seen = { $count ->
    [0] No card is in this photo.
    [one] 1 card is in this photo.
    *[other] { $count } cards are in this photo.
    }
reading-try = Try the camera
reading-camera = Camera
reading-try-advice = { $width } × { $height } pixels. Have a card held up in the back row.
reading-card = Card { $number }: { $letter }
