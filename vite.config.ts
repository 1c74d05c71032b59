import { defineConfig } from "vite";

// Only the script, the stylesheet and the fonts. `npm run build` adds the rest of the system folder.
export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    outDir: ".cache/bundle",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "junk-horizon.mjs", cssFileName: "junk-horizon" },
    rolldownOptions: {
      output: {
        minify: true,
        // Foundry revives a Roll by the name of its class.
        keepNames: true,
        codeSplitting: false,
        assetFileNames: ({ names }) => (names[0]?.endsWith(".woff2") ? "fonts/[name][extname]" : "[name][extname]"),
      },
    },
  },
  // Foundry may be served under a route prefix, so the stylesheet must name its fonts relative to itself.
  experimental: { renderBuiltUrl: (file) => `./${file}` },
});
