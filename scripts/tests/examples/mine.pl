# A right solution for stones, which reads one game a line.
use strict;
use warnings;

while (my $line = <STDIN>) {
    my @piles = split ' ', $line;
    my $left = 0;
    my @best;    # $best[$at][$m] is the most that the player to move gets from pile $at on.
    for my $at (reverse 0 .. $#piles) {
        $left += $piles[$at];
        # M cannot be greater than the number of piles that have been taken, or 1.
        for my $m (1 .. ($at || 1)) {
            if ($at + 2 * $m >= @piles) {
                $best[$at][$m] = $left;
                next;
            }
            my $least = $left;
            for my $x (1 .. 2 * $m) {
                my $other = $best[$at + $x][$x > $m ? $x : $m];
                $least = $other if $other < $least;
            }
            $best[$at][$m] = $left - $least;
        }
    }
    print $best[0][1], "\n";
}
