## A fixed number of games

problem-not-halves = “{ $text }” has a point that no game gives. Use whole and half points, as in 2.5-1.5.
problem-half-a-game = { $score } is not a whole number of games. A drawn game gives each team a half.
problem-too-many-games =
    { $score } is more than the match’s { $games ->
        [one] one game
       *[other] { $games } games
    }. Check the figures.
refusal-games-and-target = A stage has either a target or a number of games. Remove one of them.

## Classes

refusal-no-such-category = There is no category called “{ $name }”. Choose from { $categories }.
refusal-no-categories = The tournament has no categories, so none is called “{ $name }”. Add the category first.
refusal-unplaced = { $name } is not in those standings. Choose a later round or another category.
refusal-class-twice = The class { $name } is named twice. Give each once.
refusal-class-in-use = { $name } is one of the format’s classes, and cannot be removed. Change the format first.
refusal-no-class =
    No class is for { $names }. Give { $names_count ->
        [one] the team
       *[other] each team
    } a category, or put it in a class by hand.
refusal-entry-without-class = No class is for { $name }. Enter the team with the category, birth years or ratings of its class.
refusal-class-too-small =
    The class { $name } would have { $teams ->
        [0] no teams
       *[other] only one team
    }. Move teams into it, check in those that have come, or drop the class.
refusal-classes-stand-alone = A format with classes has one stage, so that each class has its own winner. Drop the later stages, or the classes.
refusal-classes-played-out = In every class, everyone has met everyone after { $rounds } rounds. The number of rounds can only be made lower than that.
refusal-classes-fixed = In this format each class has a fixed schedule, so a team cannot change classes. Take the rounds back, or let it stay.
refusal-class-ended = { $name } has no round left to pair, so no team can join or leave it now. A latecomer can be put in another class, and a team can be disqualified.
caution-classes-gone = The format no longer has classes, so all the teams play and are ranked together.

## A lone final

format-swiss-final = Swiss, then a final
format-text-swiss-final = First Swiss. Then the best two play a final.
reason-third-and-fourth = The third and the fourth from the stage before play for bronze.
