devices-button = Devices
devices-use = Use devices
devices-title = Join on your phone or computer
devices-step-wifi = Get on the class’s Wi-Fi. No internet is needed.
devices-step-scan = Scan the QR code, or type the address into a browser.
devices-step-code = Type the code on your slip.
devices-step-code-or-name = Type the code on your slip, or pick your name.
devices-qr = QR code of the address
devices-opening = Getting ready for devices…
devices-count = { $count } of { $all } connected
devices-line = Join at { $address }  ·  { $count } connected
devices-waiting = { $count ->
    [one] One waits to be let in
    *[other] { $count } wait to be let in
    }
devices-let-all-in = { $count ->
    [one] Let one in
    *[other] Let { $count } in
    }
devices-let-in = Let { $name } in, number { $number }
devices-refuse = Refuse { $name }, number { $number }
devices-knock = { $name } asks to be let in. The same number stands on their screen.
devices-knock-doubtful = Another device also has the name { $name }. Compare the numbers before you let this one in.
devices-offer-names = Students without a slip may pick their name
devices-none = not joined
devices-away = joined, but the page is not open
devices-connected = connected
devices-device = Device: { $presence }
devices-move-advice = If it is under the wrong name, move it. After it is removed, the student’s code still lets them in.
devices-move-to = Whose is it?
devices-move = Move the device
devices-remove = Remove the device
devices-code = Code
devices-renew-advice = If someone else knows the code, give a new one. The old slip stops working, and its device is signed out.
devices-renew = Give a new code
devices-renewed = There is a new code, and it is only on the new slip. For today, the student can pick their name.
devices-print-slip = Print this slip
devices-print-slips = Print the slips
devices-slips = Codes for devices
devices-slips-advice = A slip for each student, with their code for joining on a phone or computer. The codes stay the same all year. Only the file holds them: the picture here does not.
devices-turn-off = Turn devices off
devices-go-on-drawn = Go on with a drawn student
devices-go-on-without = Go on without devices
devices-trouble = Devices cannot connect
devices-no-network-advice = Connect it to the students’ Wi-Fi, or to any router. No internet is needed. The QR code then appears here by itself.
devices-fault-advice = The lesson also works without them. If this happens again, show this message to the school’s IT.
devices-again = Try again
devices-check = Connection check
devices-what-to-try = If someone cannot get in
devices-addresses = The address in the QR code
devices-reached = Reached
devices-link-hotspot = This computer’s hotspot
devices-link-wireless = Wi-Fi
devices-link-wired = Cable
devices-link-unconfigured = No router found
devices-link-virtual = VPN or virtual
devices-link-own = Only this computer
devices-link-named = Named when Math Duel was started
