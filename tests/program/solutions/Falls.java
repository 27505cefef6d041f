import java.io.*;

/* 1709B. */
public class Falls {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next();
        long[] right = new long[n + 1], left = new long[n + 1];
        for (int i = 2, before = next(); i <= n; i++) {
            int height = next();
            right[i] = right[i - 1] + Math.max(0, before - height);
            left[i] = left[i - 1] + Math.max(0, height - before);
            before = height;
        }
        StringBuilder out = new StringBuilder();
        while (m-- > 0) {
            int s = next(), t = next();
            out.append(s < t ? right[t] - right[s] : left[s] - left[t]).append('\n');
        }
        System.out.print(out);
    }
}
