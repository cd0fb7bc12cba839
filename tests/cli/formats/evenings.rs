//! The evenings that become the files of a new format version. Between them they use every feature.

/// Each line is a `chock` command without its file, or one of the steps in `make::run`.
pub(super) const EVENINGS: &[(&str, &str)] = &[
    (
        "registration",
        "new --name 'Höstchocken i Åre' --date 2026-10-17 --place 'Folkets hus' --seed 18446744073709551615 --system round-robin --groups 2
        teams 6
        add '' 'Ἀλέξης Παππάς' 'Ирина Волкова' --club 'SK Tornet' --club 'SS Gambit' --rating 1850,1720 --born 2009,2011 --tag Junior
        player 'Noor Haddad' --rating 1400
        player 'Siv Ärling' --born 1951
        player 'Ture Öhman'
        player 'Vera Lund'
        player 'Ylva Berg' --tag Junior
        player 'Zeb Ask'
        player 'Zeb Ask' --remove
        team-up 'Ture Öhman' 'Vera Lund' --name '=Bönderna; \"på hand\"'
        team-up --by even
        edit 'Lag 1' --name Tornen --tag Junior
        remove 'Lag 2'
        check-in Tornen 'Lag 3'
        group Tornen B
        category Juniorer --tag Junior --prizes 2
        category Unga --born-from 2008
        category U1500 --rating-below 1500
        set --prizes 5 --one-prize-a-team on --annul-early-leavers off
        crest
        draw
        draw --again
        draw --again
        undo",
    ),
    (
        "swiss",
        "new --name Luciachock --seed 13 --rounds 5 --keep-clubs-apart
        teams 9
        draw
        apart 1 6
        absent 9 --round 2 --as draw
        pair
        result '1=w1m b2r w2' '2=w1+b2 b1' '3=w1+fw2' 4=wo:b
        add Eftersläntrarna 'Love Sen' 'Maj Sen'
        pair --manual 10-1
        play 2-0 'fw1+fb2' 'b1+b2' wo:none
        result --round 1 '1=w1m b2r b2'
        withdraw 8
        edit 3 --replace 'Åsa 3' 'Reserv Ek'
        rounds 6
        pair
        unpair
        pair
        play '1-0 fw' 2-1 'w1+b2 w2+b1' 0-2
        return 8
        pair
        swap-colours 1
        swap-tables 2 3
        ruling 1 illegal-move --remedy resign --by white --board 2
        ruling 2 false-mate-claim --remedy minute-off-partner --by black --emptied
        report 3 'w1 w2'
        accept
        report 4 'w1+b2 w1'
        report 4 0-2
        report 4 1-2
        dismiss 4
        result 5=2-0
        undo
        redo
        undo",
    ),
    (
        "groups-knockout",
        "new --name Klubbmästerskapet --seed 7 --rules chock --minutes 3 --order entry --points 3,1,0 --system round-robin --groups 2 --then knockout:4:target=2 --bronze
        teams 7
        pair
        play 3-1 'w1+w2 fw' 'fw+fb'
        pair
        play 0-3 3-2 3-0
        pair
        play 2-3 1-3 3-0
        pair
        play '2-2 / w1+b2 / b1' 2-0
        pair
        play 'w1m w2m' 1-2",
    ),
    (
        "monrad-finals",
        "new --name Vårchocken --seed 5 --system monrad --rounds 2 --rank-by game-points --points 1,0.5,0 --bye draw --lookahead off --tiebreaks buchholz-median,sonneborn-berger,wins,progressive,lot --then double-round-robin:2+2:tiebreaks=direct
        teams 5
        pair
        add Sena 'Love Sen' 'Maj Sen'
        add-match 5 6
        play 2-0 1-2 2-2
        pair --manual 1-3
        swap 3 5
        play 2-1 0-2 2-0
        pair
        play 2-0
        pair
        play 2-0 0-2
        restore
        play 2-0 0-2
        settle",
    ),
    (
        "comings-and-goings",
        "new --name Stökchocken --seed 21 --order entry --rounds 6
        teams 10
        draw
        withdraw 10
        absent 3 --round 3
        absent 4 --round 5 --as draw
        check-in 1 2 3 4 5 6 7
        pair --checked-in-only
        play 2-0 1-2 wo:w
        check-in 8
        withdraw 2
        pair
        ruling 1 illegal-move --remedy resign --by black
        ruling 2 illegal-move --remedy resign --by white
        ruling 2 --remove 1
        play 'wr w1' 2-1 0-2
        return 10
        pair
        result 1=w1
        withdraw 1 --now
        play 2-1 0-2 2-2
        return 2
        check-in 5 --remove
        pair
        unpair
        return 1
        pair
        report 1 2-0
        report 1 'w1 w2'
        result 2=2-0
        withdraw 6
        absent 7 --round 6
        absent 4 --round 5 --remove
        undo
        undo
        undo",
    ),
    (
        "false-start",
        "new --name Omstarten --seed 3 --order entry --system round-robin --groups 2 --then knockout:2
        teams 8
        check-in 'Lag 1' 'Lag 2' 'Lag 3' 'Lag 4' 'Lag 5' 'Lag 6'
        pair --checked-in-only
        play 2-0
        check-in 7
        unpair
        absent 2 --round 2
        pair
        play 2-0 1-2
        pair
        withdraw 3
        undo
        undo
        undo
        undo",
    ),
    (
        "rotating",
        "new --name Juniorkvällen --seed 11 --system rotating --aim even --tables 2
        teams 5
        player 'Noor Haddad' --rating 1400 --born 2014
        pair
        play 2-0 1-2
        player 'Sixten Åkesson'
        withdraw 3
        pair --rest 1
        play 'w1 b2 w1' 0-2
        return 3
        pair
        result 1=2-1
        report 2 0-2",
    ),
    (
        "games-and-substitutes",
        "new --name Berlinchocken --seed 4 --games 4 --increment 2 --then knockout:2:target=7 --bronze
        teams 4
        add Trion 'Love Sen' 'Maj Sen' 'Nils Sen'
        edit 'Lag 1' --add-player 'Reserv Ek'
        pair
        play 2.5-1.5 'w1 = b2 fw1'
        rounds 2
        player 'Vikarie Alm'
        player 'Åsa 1#new' --born 2015
        check-in 'Vikarie Alm'
        withdraw 'Åsa 2' --substitute 'Vikarie Alm'
        pair
        withdraw 'Örjan 3' --substitute 'Nils Sen' --now
        play 4-0 '1.5-0.5 = w1+b2'
        format --final games=12,minutes=3
        pair
        play 7.5-4.5 3-7",
    ),
    (
        "classes",
        "new --name Skolchocken --seed 9
        teams 7 --column D=category --skip 8
        category Små --tag 'Klubb 1' --prizes 1
        category Stora --rating-below 3000 --prizes 2
        edit 'Lag 2' --tag 'Klubb 1'
        format --classes Små,Stora
        pair
        play 2-0 1-2
        pair
        play 2-1",
    ),
    (
        "changing-classes",
        "new --name Höstlovschocken --seed 9 --rounds 5 --target 2
        teams 9 --column D=category
        category Små --tag 'Klubb 1'
        category Stora --rating-below 3000
        edit 'Lag 2' --tag 'Klubb 1'
        edit 'Lag 3' --tag 'Klubb 1'
        format --classes Små,Stora
        pair
        ruling 1 other --by white --note 'Talade med publiken'
        play 2-0 1-2
        group 'Lag 3' Stora
        withdraw 'Lag 6' --disqualify
        rounds 3
        pair
        play 2-1",
    ),
    (
        "club-night",
        "new --name Torsdagschocken --date 2026-12-10 --seed 17 --rounds 2 --start 18:00 --end 21:00 --break 1:20 --tables 2
        set --fee 49.50 --swish 1234567890 --series 'Hösten 2026' --series-points 10,6,3 --series-best 4
        set --contact 'Siv Ärling' --invitation 'Fika <b>ingår</b>' --house-rule 'Inga mobiler' --short-names on --prize-giving on
        teams 7
        category Stora --rating-below 3000 --prizes 1
        pay 'Lag 1' --by swish
        pay 'Åsa 2' --by cash --amount 20
        pay 'Åsa 2' --by swish --amount 9,50
        pay 'Åsa 3' --by swish
        pay 'Åsa 3' --remove
        pay 'Örjan 2' --by free
        pay 'Lag 7' --by cash
        remove 'Lag 7'
        pair
        result 2=2-0
        play 2-1 2-0 0-2
        end-break
        pair
        play 2-0 1-2
        edit 'Lag 1' --level beginner,strong
        award 'Bästa utklädnad' --to 'Åsa 2'
        award 'Fair play' --to 'Lag 3'
        reveal
        reveal
        reveal
        reveal
        reveal --back",
    ),
];
