// 1709B.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n, m, s, t int
	var before, height int64
	fmt.Fscan(in, &n, &m, &before)
	right, left := make([]int64, n+1), make([]int64, n+1)
	for i := 2; i <= n; i++ {
		fmt.Fscan(in, &height)
		right[i], left[i] = right[i-1], left[i-1]
		if before > height {
			right[i] += before - height
		} else {
			left[i] += height - before
		}
		before = height
	}
	for ; m > 0; m-- {
		fmt.Fscan(in, &s, &t)
		if s < t {
			fmt.Fprintln(out, right[t]-right[s])
		} else {
			fmt.Fprintln(out, left[s]-left[t])
		}
	}
}
