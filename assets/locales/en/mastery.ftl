mastery-weak = Needs help
mastery-faded = Due for review
mastery-growing = On the way
mastery-secure = Secure
mastery-skills = Skills
mastery-rule = The bar is the estimated chance of solving a medium question today. It allows for how hard each question was, for guessing, and for the time since. It takes { $least } answers to say anything, and right answers on { $days } different days to be secure.
mastery-on-days = { $counts }, on { $days ->
    [one] { $days } day
    *[other] { $days } different days
    }
mastery-by = { $counts }, from { $count ->
    [one] { $count } student
    *[other] { $count } students
    }
mastery-too-few = With fewer than { $least } answers there is no telling yet.
mastery-unknown = { $count ->
    [one] { $count } student has
    *[other] { $count } students have
    } fewer than { $least } answers: too few to tell.
mastery-more-in-need = And { $count } more, under “Skills”.
mastery-mistakes = The mistakes that were made
mastery-no-mistakes = No wrong answer was handed in on these days.
mastery-teach = Make it the next lesson
mastery-teach-weakest = Next lesson: { $count ->
    [one] the weakest skill
    *[other] the { $count } weakest skills
    }
mastery-secure-skills = Secure skills
mastery-of-skills = of { $count } met so far
filing-topic = Counts in the results for
filing-none = Its own bank
filing-skill = Built-in skill
filing-whole-topic = The topic as a whole
filing-advice = This holds for all questions with the same skill, and for the answers from now on.
topics-range = Exam or school year
topics-all = All topics
topics-all-countries = Other countries too
topics-year = Grade { $year }
topics-high-school-year = High school, year { $year }
mastery-bars = The bars show mastery, from individual and team answers together.
mastery-other-questions = Other questions
